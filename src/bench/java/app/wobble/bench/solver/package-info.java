/** The solver benchmark's command and its tables. */
@NullMarked
package app.wobble.bench.solver;

import org.jspecify.annotations.NullMarked;
