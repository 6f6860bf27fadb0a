/** Internal: what the inspector offers, described without a toolkit. */
@NullMarked
package app.wobble.editor.controls;

import org.jspecify.annotations.NullMarked;
