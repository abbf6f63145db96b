import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { About } from "../../api/types";
import { WaitingDances } from "../../features/dance/WaitingDances";
import { NO_ANSWER } from "../../model/failure";
import { Alert } from "../../ui/Alert";
import { useLoad } from "../../ui/async";
import { Header } from "../../ui/Header";
import { lazy } from "../../ui/lazy";
import { link, route } from "../../ui/route";
import { Announcements } from "./Announcements";
import { LoginForm } from "./LoginForm";
import { isLeaving, loadAbout, logOut, slipCode } from "./login";
import { Replay } from "./Replay";
import { Scoreboard } from "./Scoreboard";
import { useSeat } from "./seat";
import { Team } from "./Team";
import { everyMoment, phase, timeUntil } from "./time";

const Organiser = lazy(async () => (await import("./organiser/Organiser")).Organiser);
const Lesson = lazy(async () => (await import("./lesson/Lesson")).Lesson);

const TABS = {
  visitor: { login: "Log in" },
  team: { problems: "Problems", dance: "Dance" },
  pupil: { solve: "Solve", course: "Course" },
  organiser: {
    progress: "Progress",
    teams: "Teams",
    submissions: "Submissions",
    dances: "Dances",
  },
};
/** The screens that have no tab. */
const OTHERS = {
  visitor: [],
  team: ["replay"],
  pupil: ["print"],
  organiser: ["replay", "work", "slips"],
};

function roleOf({ account, is_organiser, is_lesson }: About): keyof typeof TABS {
  if (!account || slipCode.value) return "visitor";
  if (is_organiser) return "organiser";
  return is_lesson ? "pupil" : "team";
}

export function App(): JSX.Element {
  const hasCode = route.value[0] === "login" && route.value.length > 1;
  const { value: about, failure, reload } = useLoad(loadAbout, [isLeaving.value], everyMoment);
  const seat = useSeat(about);
  useLayoutEffect(() => {
    if (hasCode) reload();
  }, [hasCode]);
  useLayoutEffect(() => {
    document.title = about?.title ?? "Eralk";
  }, [about?.title]);
  if (!about) {
    return (
      <main>
        <div class="page narrow">
          {isLeaving.value && <h2>You are logged out</h2>}
          {isLeaving.value && failure?.status === NO_ANSWER ? (
            <p role="alert">
              The server does not answer. The next team can log in once it is back.
            </p>
          ) : (
            <Alert of={failure} />
          )}
        </div>
      </main>
    );
  }

  const role = roleOf(about);
  const tabs = { ...TABS[role], ...(about.may_see_scoreboard && { scoreboard: "Scoreboard" }) };
  const [asked, ...rest] = route.value;
  const screens = [...Object.keys(tabs), ...OTHERS[role]];
  const screen = screens.includes(asked) ? asked : screens[0];
  const parts = screen === asked ? rest : [];
  const body = () => {
    if (screen === "scoreboard") return <Scoreboard canReveal={about.is_organiser} />;
    if (screen === "login") return <LoginForm onDone={reload} />;
    if (screen === "replay") {
      return <Replay key={parts.join()} kind={parts[0]} id={Number(parts[1])} />;
    }
    if (!seat) return <Organiser screen={screen} parts={parts} about={about} onChange={reload} />;
    if (role === "pupil")
      return <Lesson key={seat.store.id} about={about} team={seat.store.team} />;
    return <Team key={seat.store.id} seat={seat} screen={screen} parts={parts} />;
  };
  // A pupil's open puzzle stays open from tab to tab.
  const kept = role === "pupil" && screen !== "print" ? parts.slice(0, 1) : [];
  return (
    <>
      <Header
        title={about.title}
        tabs={Object.entries(tabs).map(([id, label]) => ({
          label,
          href: link(id, ...kept),
          isCurrent: id === screen,
        }))}
      >
        {seat && <WaitingDances of={seat.dances} />}
        <Clock about={about} />
        {about.station !== null && <span class="tag">Dance station {about.station}</span>}
        {about.account && <strong class="who">{about.account.name}</strong>}
        {about.account && (
          <button type="button" onClick={logOut}>
            Log out
          </button>
        )}
      </Header>
      {failure && (
        <p class="banner bad" role="alert">
          ⚠ The server does not answer, so this page may be out of date.
        </p>
      )}
      <Announcements key={about.account?.id} of={about.announcements} />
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
