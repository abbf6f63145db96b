import type { ComponentType, JSX } from "preact";
import { Failure } from "../model/failure";
import { useLoad } from "./async";
import { Pending } from "./Pending";

const NOT_LOADED = new Failure({
  message: "this part of the page could not be loaded",
  help: "check the connection, and reload the page. Your work is kept",
});

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const { failure } = useLoad(async () => {
      Loaded ??= await load();
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return <Pending failure={failure && NOT_LOADED} />;
  };
}
