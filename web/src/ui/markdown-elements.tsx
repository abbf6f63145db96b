import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChildren } from "preact";

/** Builds elements, so HTML in the text stays text, and nothing is loaded. */
export function elementsOf(markdown: string): ComponentChildren {
  return elements(Lexer.lex(markdown));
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
