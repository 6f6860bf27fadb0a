/** The inspector, and the list of bodies and obstacles. */
@Internal
@NullMarked
package app.wobble.ui.inspector;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
