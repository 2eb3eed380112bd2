const french = {
  causes: {
    endless:
      'Il ne se termine pas : votre code boucle sans fin. Cherchez une condition qui reste toujours vraie, ou un await oublié.',
    bottomless: "Une méthode s'appelle elle-même sans fin : il lui manque une condition d'arrêt.",
    exit: 'Votre code appelle process.exit, qui arrête tout le programme. Pour quitter une méthode, écrivez return.',
    timer:
      "Un setInterval de votre code tourne encore, et l'empêche de se terminer. Retirez-le, ou appelez clearInterval.",
    missing: "Il n'a pas pu être lancé.",
  },
  habits: {
    catch: 'En TypeScript, catch ne nomme pas de type : catch (error), puis if (error instanceof MonErreur).',
    forEach: 'En TypeScript, for (Type x : liste) se dit for (const x of liste).',
    method: 'En TypeScript, le type suit le nom : public total(prix: number): number.',
    field: 'En TypeScript, le type suit le nom : private total: number = 0;',
    variable: 'En TypeScript, int h = 3; se dit let h = 3; ou const h = 3; si h ne change plus.',
    lambda: 'En TypeScript, la flèche est double : (x) => x + 1.',
    cast: "TypeScript n'a qu'un type de nombre : (int) x se dit Math.trunc(x).",
    print: 'En TypeScript, System.out.println se dit console.log.',
    list: 'En TypeScript, une liste est un tableau : [], liste.push(x), liste.length, liste[0], liste.includes(x).',
    equals: 'En TypeScript, a.equals(b) se dit a === b.',
    getter: 'En TypeScript, un accesseur se lit comme un attribut, sans get ni parenthèses : hero.health.',
    this: "En TypeScript, un membre se nomme en entier : this.nom, ou Classe.NOM s'il est statique.",
    extension: "Le chemin d'une importation finit par .js, même si le fichier finit par .ts.",
    importType: "Une interface ou un type s'importe par import type { Nom }.",
    importValue: 'Pour créer un objet de cette classe, ou en hériter, importez-la sans le mot type.',
    override:
      'En TypeScript, @Override est obligatoire, et se dit override : public override total(): number.',
    private:
      "Un membre privé n'est ni appelé ni redéfini hors de sa classe. Passez par un membre public ou protégé.",
    readonly:
      'readonly est le final de Java : seul le constructeur de sa classe affecte cet attribut. Une sous-classe peut le redéclarer, avec override.',
    moreParameters:
      'La méthode redéfinie déclare moins de paramètres que la vôtre. Donnez une valeur par défaut à ceux que vous ajoutez : (liste: number[] = []).',
    signature:
      "Ce membre n'a pas le type de celui qu'il redéfinit. Recopiez sa déclaration, type de retour compris.",
    absent: 'Cette valeur peut manquer. Rangez-la dans une constante, et testez-la avant de vous en servir.',
  },
  /** Jest's own words, the longest first. */
  jest: Object.entries({
    'Received function did not throw': 'Obtenu : aucun échec, aucune erreur',
    'Expected substring:': 'Attendu, dans le texte :',
    'Expected pattern:': 'Attendu, selon ce motif :',
    'Received message:': 'Obtenu, une erreur :',
    'Received string:': 'Obtenu :',
    Expected: 'Attendu',
    Received: 'Obtenu',
  }),
  expected: 'Attendu',
  received: 'Obtenu',
  printed: 'Votre code a écrit :',
  otherCopy: "Votre copie de ce test n'est pas celle du cours, qui fait foi.",
  failing: (title: string): string =>
    title === '' ? 'Ce fichier de tests ne se charge pas :' : `Ce test échoue : « ${title} »`,
  programFails: (command: string): string => `Le programme de l'étape ne va pas à son terme : ${command}`,
  unwritten: (name: string): string => `Il reste à écrire ${name}.`,
  thrown: (error: string): string => `Une exception l'interrompt : ${error}`,
  typeError: (place: string): string => `Erreur de compilation dans ${place}`,
};

export type FaultMessages = Readonly<typeof french>;

const english: FaultMessages = {
  causes: {
    endless:
      'It never ends: your code is in an endless loop. Look for a condition that stays true, or a missing await.',
    bottomless: 'A method calls itself without end: it lacks a case in which it stops.',
    exit: 'Your code calls process.exit, which stops the whole program. To leave a method, write return.',
    timer:
      'A setInterval of yours is still running, and keeps it from ending. Remove it, or call clearInterval.',
    missing: 'It could not be run.',
  },
  habits: {
    catch: 'In TypeScript, catch names no type: catch (error), then if (error instanceof MyError).',
    forEach: 'In TypeScript, for (Type x : list) is for (const x of list).',
    method: 'In TypeScript, the type follows the name: public total(price: number): number.',
    field: 'In TypeScript, the type follows the name: private total: number = 0;',
    variable: 'In TypeScript, int h = 3; is let h = 3; or const h = 3; if h never changes.',
    lambda: 'In TypeScript, the arrow is double: (x) => x + 1.',
    cast: 'TypeScript has one type of number: (int) x is Math.trunc(x).',
    print: 'In TypeScript, System.out.println is console.log.',
    list: 'In TypeScript, a list is an array: [], list.push(x), list.length, list[0], list.includes(x).',
    equals: 'In TypeScript, a.equals(b) is a === b.',
    getter: 'In TypeScript, an accessor is read like a field, with no get and no brackets: hero.health.',
    this: 'In TypeScript, a member is named in full: this.name, or Class.NAME if it is static.',
    extension: 'The path of an import ends in .js, even though the file ends in .ts.',
    importType: 'An interface or a type is imported with import type { Name }.',
    importValue: 'To make an object of this class, or to extend it, import it without the word type.',
    override:
      'In TypeScript, @Override is required, and is written override: public override total(): number.',
    private:
      'A private member is neither called nor overridden outside its class. Use a public or protected one.',
    readonly:
      "readonly is Java's final: only the constructor of its class assigns this field. A subclass may declare it again, with override.",
    moreParameters:
      'The overridden method declares fewer parameters than yours. Give a default value to those that you add: (list: number[] = []).',
    signature:
      'This member does not have the type of the one that it overrides. Copy that declaration, return type included.',
    absent: 'This value may be absent. Put it in a constant, and test it before you use it.',
  },
  jest: [],
  expected: 'Expected',
  received: 'Received',
  printed: 'Your code wrote:',
  otherCopy: "Your copy of this test is not the course's, which is the one that counts.",
  failing: (title) => (title === '' ? 'This file of tests does not load:' : `This test fails: "${title}"`),
  programFails: (command) => `The step's program does not run to its end: ${command}`,
  unwritten: (name) => `${name} is still to write.`,
  thrown: (error) => `An exception stops it: ${error}`,
  typeError: (place) => `Compile error in ${place}`,
};

export const FAULT_MESSAGES = { fr: french, en: english };
