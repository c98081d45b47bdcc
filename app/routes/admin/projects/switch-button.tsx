import type { ReactNode } from "react";
import { ActionButton } from "~/components/form/action-button";

type Props = {
  intent: "messages" | "sees-money" | "money-file" | "money-request" | "paid";
  id: number;
  /** Of what is switched, for screen readers. */
  name: string;
  isOn: boolean;
  labels: [turnOn: string, turnOff: string];
};

/** It names the state that it wants, so that a second press or a second admin does not switch it back. */
export function SwitchButton({ intent, id, name, isOn, labels }: Props): ReactNode {
  const label = labels[isOn ? 1 : 0];
  return (
    <ActionButton values={{ intent, id, on: !isOn }} aria-label={`${label}: ${name}`}>
      {label}
    </ActionButton>
  );
}
