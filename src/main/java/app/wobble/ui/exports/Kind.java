package app.wobble.ui.exports;

import app.wobble.export.Format;
import app.wobble.export.PictureSize;

/** A format as the user meets it, with a size that suits it. */
enum Kind {
    GIF(Format.GIF, "Animated GIF", 640, 360),
    MP4(Format.MP4, "MP4 video", 1280, 720),
    HTML(Format.HTML, "Interactive web page", 1280, 720),
    PNG(Format.PNG, "PNG picture", 1280, 720),
    SVG(Format.SVG, "SVG picture", 1280, 720),
    NUMBERED(Format.NUMBERED, "Numbered PNGs", 1280, 720),
    SHEET(Format.SHEET, "Sprite sheet with atlas", 256, 256),
    GLB(Format.GLB, "Animated glTF (.glb)", 1280, 720),
    BAKED(Format.BAKED, "Baked meshes (JSON)", 1280, 720),
    CSV(Format.CSV, "Table of particles (CSV)", 1280, 720);

    final Format format;
    private final String title;
    private final int width;
    private final int height;

    Kind(Format format, String title, int width, int height) {
        this.format = format;
        this.title = title;
        this.width = width;
        this.height = height;
    }

    PictureSize usualSize() {
        return new PictureSize(width, height);
    }

    @Override
    public String toString() {
        return title;
    }
}
