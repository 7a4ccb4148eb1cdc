# Times a peer's calibration of a wide file, and prints its processor seconds and its log-likelihood.
# Usage: Rscript calibration.R ANSWERS.csv mirt|TAM 2PL|3PL|GRM [SE]
# Both use 61 nodes on [-6, 6] and their own tolerances. Only the 3PL has priors. With SE, reading is timed too.
args <- commandArgs(trailingOnly = TRUE)
suppressMessages(library(args[2], character.only = TRUE))
with_errors <- length(args) > 3
reading <- system.time(answers <- as.matrix(read.csv(args[1])[, -1]))

used <- system.time(log_likelihood <- if (args[2] == "TAM") {
  -tam.mml.2pl(answers, control = list(nodes = seq(-6, 6, length.out = 61)), verbose = FALSE)$deviance / 2
} else {
  all <- paste0("1-", ncol(answers))
  priors <- if (args[3] == "3PL") sprintf("\nPRIOR = (%s, a1, norm, 1, 2), (%s, g, norm, -1.4, 0.5)", all, all)
  type <- if (args[3] == "GRM") "graded" else args[3]
  extract.mirt(mirt(answers, mirt.model(paste0("F = ", all, priors)), type, SE = with_errors, verbose = FALSE), "logLik")
})
if (with_errors) used <- used + reading
cat(used[["user.self"]] + used[["sys.self"]], sprintf("%.4f", log_likelihood))
