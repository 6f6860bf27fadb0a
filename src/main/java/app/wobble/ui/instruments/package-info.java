/** Internal: the Instruments menu, and the legend and the plot under the canvas. */
@NullMarked
package app.wobble.ui.instruments;

import org.jspecify.annotations.NullMarked;
