/**
 * @pattern Factory Factory
 * Makes products to order, so that those who use them need not know how they are made.
 */
export interface Factory<Order, Product> {
  create(order: Order): Product;
}
