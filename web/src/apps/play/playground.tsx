// The page of `eralk play`.

import { FolderStore } from "../../store/folder";
import { start } from "../start";
import { App } from "./App";
import { openPlay } from "./open";

void start(async () => {
  const play = await openPlay(await FolderStore.open(), "playground");
  return () => <App play={play} />;
});
