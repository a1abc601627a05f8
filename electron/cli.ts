import { languageNamed } from '../show/wire/language-names.ts';
import { messageOf } from '../show/wire/refusal.ts';
import { parseCommandLine, parseOptions, USAGE } from './options.ts';

class Misuse extends Error {}

function understand(args: string[]) {
  try {
    return { ...parseCommandLine(args), options: parseOptions(args) };
  } catch (error) {
    throw new Misuse(messageOf(error).split('. To specify')[0]);
  }
}

async function run(args: string[]): Promise<number> {
  const { positionals, values, options } = understand(args);
  const [verb, ...rest] = positionals;
  const json = values.json ?? false;
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const language = values.language === undefined ? undefined : languageNamed(values.language);
  if (values.language !== undefined && verb !== 'check')
    throw new Misuse("--language goes with check. A show's language is chosen on the Set-up page.");
  if (values.language !== undefined && !language)
    throw new Misuse(`"${values.language}" is not a language. Give a tag such as es.`);
  if (verb === 'check' && rest.length <= 1)
    return (await import('./check.ts')).check(rest[0], json, language);
  if (rest.length || (verb && verb !== 'serve'))
    throw new Misuse(`"${positionals.join(' ')}" is not a command.`);

  const desktopExit = verb ? null : await (await import('./launch.ts')).openDesktop(args);
  return desktopExit ?? (await import('./serve.ts')).serve(options, json);
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  console.error(`watchword: ${messageOf(error)}${error instanceof Misuse ? `\n\n${USAGE}` : ''}`);
  process.exitCode = error instanceof Misuse ? 2 : 1;
}
