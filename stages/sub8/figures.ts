// Written by `npm run records`. Don't edit.

export default { par: 1593, record: 384 };
