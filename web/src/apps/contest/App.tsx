import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { About } from "../../api/types";
import { WaitingDances } from "../../features/dance/WaitingDances";
import { Alert } from "../../ui/Alert";
import { onSubmit, useAction, useLoad } from "../../ui/async";
import { Header } from "../../ui/Header";
import { link, route } from "../../ui/route";
import { api } from "./api";
import { Organiser } from "./organiser/Organiser";
import { Replay } from "./Replay";
import { Scoreboard } from "./Scoreboard";
import { useSeat } from "./seat";
import { Team } from "./Team";
import { everyMoment, phase, setClock, timeUntil } from "./time";

const SCREENS = {
  visitor: { login: "Log in", scoreboard: "Scoreboard" },
  team: { problems: "Problems", dance: "Dance", scoreboard: "Scoreboard" },
  organiser: {
    teams: "Teams",
    submissions: "Submissions",
    dances: "Dances",
    scoreboard: "Scoreboard",
  },
};

async function loadAbout(): Promise<About> {
  const about = await api.about();
  setClock(about);
  return about;
}

export function App(): JSX.Element {
  const { value: about, failure, reload } = useLoad(loadAbout, [], everyMoment);
  const seat = useSeat(about);
  useLayoutEffect(() => {
    document.title = about?.title ?? "Eralk";
  });
  if (!about)
    return (
      <main>
        <div class="page">
          <Alert of={failure} />
        </div>
      </main>
    );

  const screens = SCREENS[!about.account ? "visitor" : about.is_organiser ? "organiser" : "team"];
  const [asked, ...rest] = route.value;
  const isReplay = asked === "replay" && about.account;
  const screen = asked in screens || isReplay ? asked : Object.keys(screens)[0];
  const parts = screen === asked ? rest : [];
  const body = () => {
    if (screen === "scoreboard") return <Scoreboard />;
    if (screen === "replay")
      return <Replay key={parts.join()} kind={parts[0]} id={Number(parts[1])} />;
    if (screen === "login") return <Login onDone={reload} />;
    if (!seat) return <Organiser screen={screen} about={about} onChange={reload} />;
    return <Team key={seat.store.id} seat={seat} screen={screen} parts={parts} />;
  };
  const tabs = Object.entries(screens).map(([id, label]) => ({
    label,
    href: link(id),
    isCurrent: id === screen,
  }));
  return (
    <>
      <Header title={about.title} tabs={tabs}>
        {failure && (
          <strong class="offline" role="alert">
            ⚠ The server does not answer
          </strong>
        )}
        {seat && <WaitingDances of={seat.dances} />}
        <Clock about={about} />
        {about.station !== null && <span class="tag">Dance station {about.station}</span>}
        {about.account && <strong class="who">{about.account.name}</strong>}
        {about.account && (
          <button type="button" onClick={() => api.logOut().then(reload, reload)}>
            Log out
          </button>
        )}
      </Header>
      <main>{body()}</main>
    </>
  );
}

function Clock({ about: { start, end } }: { about: About }): JSX.Element | null {
  if (start !== null && phase.value === "coming")
    return (
      <span class="clock" role="timer">
        Starts in {timeUntil(start)}
      </span>
    );
  if (end === null) return null;
  return (
    <span class="clock" role="timer">
      {phase.value === "running" ? `${timeUntil(end)} left` : "The contest is over"}
    </span>
  );
}

function Login({ onDone }: { onDone: () => void }): JSX.Element {
  const action = useAction();
  return (
    <form
      class="page narrow"
      onSubmit={onSubmit(({ token }) => action.run(() => api.logIn(token).then(onDone)))}
    >
      <h2>Log in</h2>
      <p>Type or paste the token that an organiser gave you.</p>
      <div class="row">
        <input
          name="token"
          aria-label="Token"
          type="password"
          size={36}
          required
          autoComplete="off"
        />
        <button type="submit" class="primary">
          Log in
        </button>
      </div>
      <Alert of={action.failure.value} />
    </form>
  );
}
