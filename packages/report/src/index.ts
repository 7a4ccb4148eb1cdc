export { informationChart, itemCurvesChart, itemMapChart } from "./bank/charts.js";
export { bankReport } from "./bank/report.js";
export { type EvidencePath, evidencePathChart, occasionScoresChart } from "./case/charts.js";
export { estimatePathChart } from "./case/estimate-path.js";
export { caseReport } from "./case/report.js";
export { type LengthGroup, lengthsChart } from "./charts/lengths.js";
export { type RocCurve, rocChart } from "./charts/roc.js";
export { type Point, type Series, type SeriesChart, seriesChart } from "./charts/series-chart.js";
export { cohortReport } from "./cohort/report.js";
export { type CohortRow, CohortTally } from "./cohort/tally.js";
export type {
  Block,
  Chart,
  Definitions,
  Highlight,
  LegendEntry,
  Notes,
  Provenance,
  Report,
  Row,
  Section,
  Table,
  TextBlock,
} from "./content.js";
export { ruleStyles, type SeriesStyle, type SeriesStyles } from "./design/series.js";
export { stylesheet } from "./design/stylesheet.js";
export { chengLiouReport } from "./papers/cheng-liou.js";
export { segallReport } from "./papers/segall.js";
export {
  boundsChart,
  calibrationChart,
  falseAlarmsByBandChart,
  hitRateByGainChart,
  planLengthsChart,
  planRocChart,
} from "./plan/charts.js";
export { planReport } from "./plan/report.js";
export { mountChart } from "./render/mount.js";
export { reportHtml } from "./render/page.js";
export { chartSvg, type SvgOptions } from "./render/standalone-svg.js";
export {
  biasByAbilityChart,
  errorByAbilityChart,
  exposureChart,
  mseByStageChart,
  precisionOverlapChart,
  ruleLengthsChart,
} from "./study/charts.js";
export type { ConditionResults } from "./study/conditions.js";
export type { RuleDescriptions } from "./study/glossary.js";
export { studyReport } from "./study/report.js";
export { decimal } from "./text/numbers.js";
