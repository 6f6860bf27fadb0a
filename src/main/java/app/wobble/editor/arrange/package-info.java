/** Moving, turning, scaling, copying and snapping what is selected. */
@Internal
@NullMarked
package app.wobble.editor.arrange;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
