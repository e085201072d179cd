// Finds the messages in the source: each t`…`, noun`…` and tAs('…')`…`, and the words of the manifest.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { keyOf } from '../../src/words/translator.ts';
import { MANIFEST, manifestWords } from './manifest.ts';

export interface Message {
  readonly context: string;
  /** The English, with each value as a name in braces. */
  readonly id: string;
  readonly files: Set<string>;
  /** Whether English has a singular for it. */
  isCounted: boolean;
  /** Whether a sentence can ask for it in a grammatical form. */
  isNoun?: boolean;
}

/** What a translator should call the words that these give. Any other call goes by its function's name. */
const NOUNS: Partial<Record<string, string>> = {
  anyOfRank: 'aRank',
  cardName: 'card',
  dayName: 'date',
  fullName: 'rules',
  gradeName: 'grade',
  isolated: 'name',
  moveByCards: 'move',
  pileName: 'pile',
  playName: 'move',
  quoted: 'quoted',
  rankName: 'rank',
  scoreIn: 'score',
  senderName: 'name',
  shortName: 'rules',
  suitName: 'suit',
};

function nameOf(value: ts.Expression): string {
  if (ts.isIdentifier(value))
    return /^[A-Z_]+$/.test(value.text)
      ? value.text.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())
      : value.text;
  if (ts.isPropertyAccessExpression(value)) return value.name.text === 'length' ? 'count' : value.name.text;
  if (!ts.isCallExpression(value)) return 'value';
  const called = nameOf(value.expression);
  if (called === 'numeral') return nameOf(value.arguments[0]);
  return NOUNS[called] ?? called;
}

/** Undefined for any other tag. */
function contextOf(tag: ts.Expression): string | undefined {
  if (ts.isIdentifier(tag)) return ['t', 'noun'].includes(tag.text) ? '' : undefined;
  const isOurs = ts.isCallExpression(tag) && tag.expression.getText() === 'tAs';
  return isOurs && ts.isStringLiteral(tag.arguments[0]) ? tag.arguments[0].text : undefined;
}

function read(template: ts.TemplateLiteral): { parts: string[]; id: string } {
  if (ts.isNoSubstitutionTemplateLiteral(template)) return { parts: [template.text], id: template.text };
  const { head, templateSpans } = template;
  const names = templateSpans.map(({ expression }) => nameOf(expression));
  const rest = templateSpans.map(({ literal }, at) => {
    const earlier = names.slice(0, at).filter((name) => name === names[at]).length;
    return `{${names[at]}${earlier > 0 ? earlier + 1 : ''}}${literal.text}`;
  });
  return {
    parts: [head.text, ...templateSpans.map(({ literal }) => literal.text)],
    id: head.text + rest.join(''),
  };
}

/** By their keys. Where two places say the same, the first to be found names the values; `words/` is read first. */
export function extractMessages(): Map<string, Message> {
  const messages = new Map<string, Message>();
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `src/${name.replaceAll('\\', '/')}`)
    .sort()
    .reverse();
  for (const file of files) {
    const visit = (node: ts.Node): void => {
      node.forEachChild(visit);
      const context = ts.isTaggedTemplateExpression(node) ? contextOf(node.tag) : undefined;
      if (context === undefined) return;
      const { parts, id } = read((node as ts.TaggedTemplateExpression).template);
      const key = keyOf(parts, context);
      const message = messages.get(key) ?? { context, id, files: new Set(), isCounted: false };
      if (message.id.replace(/{\w+}/g, '') !== parts.join(''))
        throw new Error(`“${id}” and “${message.id}” have the same key. Reword one, or give it a context`);
      message.files.add(file);
      message.isNoun ||= (node as ts.TaggedTemplateExpression).tag.getText() === 'noun';
      message.isCounted ||= ts.isCallExpression(node.parent) && node.parent.expression.getText() === 'plural';
      messages.set(key, message);
    };
    visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  for (const id of manifestWords()) {
    const message = messages.get(keyOf([id])) ?? { context: '', id, files: new Set(), isCounted: false };
    message.files.add(MANIFEST);
    messages.set(keyOf([id]), message);
  }
  return messages;
}
