import type { ComponentChildren, JSX } from "preact";
import { Markdown } from "../../ui/Markdown";
import { link } from "../../ui/route";
import { type Item, isSolved, itemsOf, progressOf, type Section } from "./outline";
import { MOST_STARS, Stars } from "./Stars";

interface Props {
  title: string;
  outline: Section[];
  /** The puzzle to suggest. */
  next?: Item;
  starsOf: (item: Item) => number;
  /** Beside the title. */
  children: ComponentChildren;
}

/** Every chapter and puzzle, with how far the pupil has got. Nothing is locked. */
export function CourseMap({ title, outline, next, starsOf, children }: Props): JSX.Element {
  const all = itemsOf(outline);
  const stars = all.reduce((sum, item) => sum + starsOf(item), 0);
  return (
    <>
      <div class="row wraps">
        <div class="course-title">
          <h2 dir="auto">{title}</h2>
          <output aria-label="Progress" class="quiet">
            {all.filter(isSolved).length} of {all.length} solved · {stars} of{" "}
            {MOST_STARS * all.length} stars
          </output>
        </div>
        {next && (
          <a class="button primary" href={link("solve", next.name)}>
            {all.some(isSolved) ? "Go on" : "Start"}: {next.title}
          </a>
        )}
        <span class="spring" />
        {children}
      </div>
      {outline.map((section, index) => (
        <section key={`${index + 1} ${section.title}`} class="chapter" aria-label={section.title}>
          <div class="row wraps">
            <h3 dir="auto">{section.title}</h3>
            <progress
              aria-label="Solved"
              max={section.items.length}
              value={section.items.filter(isSolved).length}
            />
            <span class="spring" />
            <a class="quiet" href={link("print", index + 1)}>
              Worksheet
            </a>
          </div>
          {section.text && <Markdown text={section.text} />}
          <ol>
            {section.items.map((item, place) => (
              <li key={item.name}>
                <Tile
                  item={item}
                  number={place + 1}
                  stars={starsOf(item)}
                  isNext={item.name === next?.name}
                />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

interface TileProps {
  item: Item;
  number: number;
  stars: number;
  isNext: boolean;
}

function Tile({ item, number, stars, isNext }: TileProps): JSX.Element {
  const { name, title } = item;
  const state = progressOf(item);
  if (!state) {
    return (
      <span class="tile broken">
        <b>⚠</b>
        <span dir="auto">{title}</span>
        <small>has no maze</small>
      </span>
    );
  }
  return (
    <a class={`tile ${state} ${isNext ? "next" : ""}`} href={link("solve", name)}>
      <b aria-hidden="true">{state === "broken" ? "⚠" : number}</b>
      <span dir="auto">{title}</span>
      <Stars count={stars} />
    </a>
  );
}
