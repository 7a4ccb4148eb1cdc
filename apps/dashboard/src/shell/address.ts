import { useSyncExternalStore } from "react";

/** The build puts the manual beside the page. */
export const MANUAL = "./manual/README.html";

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** The page in view and its view, as in `#verify/case`. A browser keeps addresses, so they hold none of the user's data. */
export function useAddress(): { page: string; view?: string } {
  const [page, view] = useSyncExternalStore(onHashChange, () => location.hash)
    .slice(1)
    .split("/");
  return { page, view };
}
