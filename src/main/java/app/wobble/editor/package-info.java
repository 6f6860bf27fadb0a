/** Internal: the document, its history, the selection and the camera, with no toolkit in them. */
@NullMarked
package app.wobble.editor;

import org.jspecify.annotations.NullMarked;
