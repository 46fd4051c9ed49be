// Written by `npm run records`. Don't edit.

export default { par: 84, record: 21 };
