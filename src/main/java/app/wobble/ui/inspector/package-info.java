/** Internal: the inspector, and the list of bodies and obstacles. */
@NullMarked
package app.wobble.ui.inspector;

import org.jspecify.annotations.NullMarked;
