// A formula is a number: twice the number of a node in a graph, plus 1 if it is negated. So negating makes no
// node, and a formula can index an array.

export type Formula = number;

/** Node 0 of every graph is the constant. */
export const FALSE: Formula = 0;
export const TRUE: Formula = 1;

export const formulaOf = (node: number): Formula => node * 2;
export const nodeOf = (formula: Formula): number => formula >> 1;
export const constant = (value: boolean): Formula => value ? TRUE : FALSE;
export const not = (formula: Formula): Formula => formula ^ 1;
export const negatedIf = (condition: boolean, formula: Formula): Formula =>
  condition ? not(formula) : formula;
export const isNegated = (formula: Formula): boolean => (formula & 1) === 1;
export const isConstant = (formula: Formula): boolean => formula <= TRUE;
