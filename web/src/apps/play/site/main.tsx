// The page that `eralk site` publishes.

import { room, storeIdOf, watchDesk } from "../../../store/browser/desks";
import { Published } from "../../../store/browser/published";
import { SiteStore } from "../../../store/browser/site";
import { start } from "../../start";
import { App } from "../App";
import { openPlay } from "../open";
import { MyWork } from "./MyWork";

watchDesk(() => location.reload());

void start(async () => {
  const store = await SiteStore.open(storeIdOf(room().current), await Published.load());
  const play = await openPlay(store, "site");
  return () => (
    <App play={play}>
      <MyWork store={store} dances={play.dances} />
    </App>
  );
});
