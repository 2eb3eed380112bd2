import './ready.js';

// npm runs scripts from the project's root; file names must mean what they mean where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../dist/pookemon.js', import.meta.url).href);
