// Written by `npm run records`. Don't edit.

export default { par: 7979, record: 520 };
