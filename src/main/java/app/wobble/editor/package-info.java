/** The document, its history, the selection and the camera, with no toolkit in them. */
@Internal
@NullMarked
package app.wobble.editor;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
