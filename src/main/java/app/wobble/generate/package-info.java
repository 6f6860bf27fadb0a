/**
 * Makes bodies. Each generator centres its body on the origin and gives it a mass that follows from its size, not
 * from its number of particles. Build generators from their {@code DEFAULT} with the {@code with…} methods.
 */
@NullMarked
package app.wobble.generate;

import org.jspecify.annotations.NullMarked;
