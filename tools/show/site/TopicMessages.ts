import type { Localised } from '../../../src/view/core/Language.js';
import type { Sentences } from '../../../src/view/core/text/tell.js';
import { patternTitle } from '../../find/patterns/patternTable.js';
import type { Topic } from '../../find/topicsOf.js';
import type { Part } from '../../read/guide/Guide.js';

/** The general questions. What follows each is how to prepare it: only the project's author knows the answer. */
export type TopicMessages = Sentences<Topic, undefined, Part>;

const MOST_NAMED = 4;

function some(names: readonly string[]): string {
  return (
    names
      .slice(0, MOST_NAMED)
      .map((name) => `\`${name}\``)
      .join(', ') + (names.length > MOST_NAMED ? '…' : '')
  );
}

const french: TopicMessages = {
  entry: ({ type }) => ({
    heading: 'Que se passe-t-il entre le lancement et le premier coup ?',
    text: `Partez de \`${type}\`, et nommez les objets dans l'ordre où ils sont créés.`,
  }),
  largest: ({ type, methods }) => ({
    heading: `De quoi ${type} est-elle responsable, en une phrase ?`,
    text: `\`${type}\` a ${methods} méthodes, et aucune classe n'en a davantage. Si votre phrase contient « et », dites ce que vous en sortiriez.`,
  }),
  hierarchy: ({ parent, children, isInterface }) => ({
    heading: isInterface ? `Pourquoi ${parent} est-elle une interface ?` : `Pourquoi hériter de ${parent} ?`,
    text: `Sous \`${parent}\` : ${some(children)}. Montrez un appel qui marche sans connaître la classe exacte, puis dites quels fichiers changeraient pour en ajouter une.`,
  }),
  collection: ({ owner, field, held }) => ({
    heading: `Entre ${owner} et ${held} : association, agrégation ou composition ?`,
    text: `Regardez \`${owner}.${field}\` : qui crée chaque \`${held}\`, peut-il survivre à son \`${owner}\`, et qui peut modifier cette collection ?`,
  }),
  hub: ({ type, users }) => ({
    heading: `Que faudrait-il reprendre si ${type} changeait ?`,
    text: `${users.length} types dépendent de \`${type}\` : ${some(users)}. Dites ce qu'ils en voient, et ce qui leur reste caché.`,
  }),
  enum: ({ type }) => ({
    heading: `Pourquoi ${type} est-elle une énumération, et non des classes ?`,
    text: `Cherchez les tests sur \`${type}\`. Combien faudrait-il en reprendre pour une valeur de plus ?`,
  }),
  pattern: ({ pattern, players }) => ({
    heading: `Quelle règle du jeu le patron ${patternTitle(pattern)} sert-il ?`,
    text: `Vous l'annoncez dans ${some(players)}. Dites à quoi ressemblerait le code sans lui, et ce qu'il vous coûte.`,
  }),
  regret: () => ({
    heading: 'Que referiez-vous autrement ?',
    text: "Choisissez une décision précise, dites ce qu'elle vous a coûté, et ce que vous mettriez à sa place.",
  }),
};

const english: TopicMessages = {
  entry: ({ type }) => ({
    heading: 'What happens between the launch and the first move?',
    text: `Start from \`${type}\`, and name the objects in the order in which they are made.`,
  }),
  largest: ({ type, methods }) => ({
    heading: `What is ${type} responsible for, in one sentence?`,
    text: `\`${type}\` has ${methods} methods, and no class has more. If your sentence has an "and" in it, say what you would take out.`,
  }),
  hierarchy: ({ parent, children, isInterface }) => ({
    heading: isInterface ? `Why is ${parent} an interface?` : `Why inherit from ${parent}?`,
    text: `Under \`${parent}\`: ${some(children)}. Show a call that works without knowing the exact class, then say which files would change to add one.`,
  }),
  collection: ({ owner, field, held }) => ({
    heading: `Between ${owner} and ${held}: association, aggregation or composition?`,
    text: `Look at \`${owner}.${field}\`: who makes each \`${held}\`, can it outlive its \`${owner}\`, and who can change that collection?`,
  }),
  hub: ({ type, users }) => ({
    heading: `What would need work if ${type} changed?`,
    text: `${users.length} types depend on \`${type}\`: ${some(users)}. Say what they see of it, and what stays hidden from them.`,
  }),
  enum: ({ type }) => ({
    heading: `Why is ${type} an enum, and not classes?`,
    text: `Look for the tests on \`${type}\`. How many would change for one more value?`,
  }),
  pattern: ({ pattern, players }) => ({
    heading: `Which rule of the game does the ${patternTitle(pattern)} pattern serve?`,
    text: `You claim it in ${some(players)}. Say what the code would look like without it, and what it costs you.`,
  }),
  regret: () => ({
    heading: 'What would you do differently?',
    text: 'Choose one decision, say what it cost you, and what you would put in its place.',
  }),
};

export const TOPIC_MESSAGES: Localised<TopicMessages> = { fr: french, en: english };
