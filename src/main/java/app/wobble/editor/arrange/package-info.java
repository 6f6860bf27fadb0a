/** Internal: moving, turning, scaling, copying and snapping what is selected. */
@NullMarked
package app.wobble.editor.arrange;

import org.jspecify.annotations.NullMarked;
