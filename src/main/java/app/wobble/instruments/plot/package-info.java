/** Quantities against time or against each other, and how they are drawn. */
@Internal
@NullMarked
package app.wobble.instruments.plot;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
