/** The Instruments menu, and the legend and the plot under the canvas. */
@Internal
@NullMarked
package app.wobble.ui.instruments;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
