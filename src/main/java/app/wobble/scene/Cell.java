package app.wobble.scene;

/** A triangle of either winding, as three particle indices. */
public record Cell(int a, int b, int c) {}
