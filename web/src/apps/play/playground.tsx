// The page of `eralk play`.

import { FolderStore } from "../../store/folder";
import { start } from "../start";
import { App } from "./App";
import { Play } from "./play";

void start(async () => {
  const play = new Play(await FolderStore.open(), "playground");
  return () => <App play={play} />;
});
