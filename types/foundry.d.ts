// What the module adds to Foundry, for the type checker.
import type { FightEvent } from "../foundry-module/client/types.js";
import type { CardFlags } from "../foundry-module/foundry/adapter/chat.js";
import type { Stored } from "../foundry-module/foundry/adapter/settings.js";

type Settings = { [Name in keyof Stored as `estoc.${Name}`]: Stored[Name] };

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig extends Settings {}
  interface FlagConfig {
    ChatMessage: { estoc: { card: CardFlags } };
    Combat: { estoc: { encounter: string } };
    ActiveEffect: { estoc: { icon: string } };
  }
  namespace Hooks {
    interface HookConfig {
      // Foundry's own, which the declarations lack.
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.MovementOperation,
        options: object,
      ) => boolean;
      "estoc.status": (status: { state: string; writing: boolean }) => void;
      "estoc.event": (event: FightEvent, fight: object) => void;
      "estoc.prompt": (fighters: string[], fight: object) => void;
    }
  }
}
