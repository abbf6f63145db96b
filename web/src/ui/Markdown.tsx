import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

/** Markdown from a course or a link. It is built as elements, so HTML in it stays text, and it loads nothing. */
export function Markdown({ text }: { text: string }): JSX.Element {
  const children = useMemo(() => elements(Lexer.lex(text)), [text]);
  return (
    <div class="markdown" dir="auto">
      {children}
    </div>
  );
}

function elements(tokens: Token[] = []): ComponentChildren {
  return tokens.map((token) => element(token as MarkedToken));
}

function element(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "paragraph":
      return <p>{elements(token.tokens)}</p>;
    case "heading":
      return <h3>{elements(token.tokens)}</h3>;
    case "blockquote":
      return <blockquote>{elements(token.tokens)}</blockquote>;
    case "list": {
      const items = token.items.map((item) => <li key={item}>{elements(item.tokens)}</li>);
      return token.ordered ? <ol>{items}</ol> : <ul>{items}</ul>;
    }
    case "code":
      return <pre>{token.text}</pre>;
    case "strong":
      return <strong>{elements(token.tokens)}</strong>;
    case "em":
      return <em>{elements(token.tokens)}</em>;
    case "codespan":
      return <code>{token.text}</code>;
    case "br":
      return <br />;
    case "link":
      if (!/^https?:\/\//i.test(token.href)) return elements(token.tokens);
      return (
        <a href={token.href} target="_blank" rel="noopener noreferrer">
          {elements(token.tokens)}
        </a>
      );
    case "text":
      return token.tokens ? elements(token.tokens) : token.text;
    case "escape":
    case "image":
      return token.text;
    case "space":
    case "def":
      return null;
    default:
      return token.raw;
  }
}
