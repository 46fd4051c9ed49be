// Written by `npm run records`. Don't edit.

export default { par: 3100, record: 260 };
