/** The bar that scrubs and loops the recorded run. */
@Internal
@NullMarked
package app.wobble.ui.timeline;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
