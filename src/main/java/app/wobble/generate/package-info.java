/**
 * Makes bodies. Each generator gives its body a mass that follows from its size, not from its number of particles. An
 * option out of range throws {@link java.lang.IllegalArgumentException}.
 *
 * <p>Build a generator from its {@code DEFAULT} with the {@code with…} methods. <b>The canonical constructors are not
 * offered.</b>
 */
@NullMarked
package app.wobble.generate;

import org.jspecify.annotations.NullMarked;
