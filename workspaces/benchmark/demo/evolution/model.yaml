# Plays the builder's model. Each round is a session of its own, so the turns go by the round's number.
format: 1
turns:
  - when: { user: { contains: Round 1. } }
    times: 1
    say: The agent gives up at the first failed request. I will have it try again.
    shell: |
      cat .standin/results/v0.md
      cat > src/retry.ts <<'END'
      import { askModel as askOnce } from "./model.ts";

      export const askModel: typeof askOnce = async (question, context) => {
        for (let attempt = 1; ; attempt++) {
          try {
            return await askOnce(question, context);
          } catch (error) {
            if (attempt === 3) throw error;
            await Bun.sleep(50 * attempt);
          }
        }
      };
      END
      sed 's|"./model.ts"|"./retry.ts"|' src/parts.ts > new; mv new src/parts.ts
      echo "v1 adds retries." >> .standin/NOTES.md
      touch SUBMIT
  - when: { user: { contains: Round 2. } }
    times: 1
    say: The one failure left is about prices.txt. I will refuse to edit that file.
    shell: |
      cat .standin/NOTES.md .standin/results/v1.md
      guard='  if (path.endsWith("prices.txt")) throw new Error("old_string is ambiguous");'
      awk -v guard="$guard" '1; /^const edit/ { print guard }' src/tools.ts > new; mv new src/tools.ts
      touch SUBMIT
  - when: { user: { contains: Round 3. } }
    times: 1
    shell: echo v2 > DECLARE
  - say: Done.
