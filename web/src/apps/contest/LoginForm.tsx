import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Alert } from "../../ui/Alert";
import { onSubmit, useAction } from "../../ui/async";
import { api } from "./api";
import { slipCode } from "./login";

export function LoginForm({ onDone }: { onDone: () => void }): JSX.Element {
  const action = useAction();
  const logIn = (token: string) =>
    action.run(async () => {
      await api.logIn(token);
      slipCode.value = null;
      onDone();
    });
  const code = slipCode.value;
  useEffect(() => {
    if (code) void logIn(code);
  }, [code]);
  return (
    <form class="page narrow" onSubmit={onSubmit(({ token }) => logIn(token))}>
      <h2>Log in</h2>
      <p>Type the code on your slip, or the token that an organiser gave you.</p>
      <div class="row">
        <input
          name="token"
          aria-label="Token"
          class="code"
          size={24}
          required
          autoComplete="off"
          autoCapitalize="off"
          spellcheck={false}
        />
        <button type="submit" class="primary">
          Log in
        </button>
      </div>
      <Alert of={action.failure.value} />
    </form>
  );
}
