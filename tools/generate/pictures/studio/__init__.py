"""The means of modelling, lighting and rendering. Only this package knows Blender."""
