// What a TypeScript solution has unasked. harness.cjs supplies the values.
type Supplied = <A = any, B = any, C = any>(...values: any[]) => any;
type SuppliedNames = { [name: string]: Supplied };

declare const console: SuppliedNames, _: Supplied & SuppliedNames, structuredClone: Supplied;
declare const require: any, module: any, exports: any, process: any, performance: any;
declare module "*";

declare class Queue<T = any> {
  constructor(...values: any[]);
  [name: string]: any;
  static [name: string]: any;
}
declare class Deque<T = any> extends Queue<T> {}
declare class PriorityQueue<T = any> extends Queue<T> {}
declare class MinPriorityQueue<T = any> extends Queue<T> {}
declare class MaxPriorityQueue<T = any> extends Queue<T> {}
