/** Writes a run's numbers as CSV or as lines of JSON. */
@Internal
@NullMarked
package app.wobble.export.tables;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
