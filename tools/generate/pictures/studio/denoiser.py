"""Open Image Denoise, which lets a picture be rendered from a few rays a pixel. It is a program of its own, because
its threads and Blender's cannot share a process.

Usage: denoiser.py FILE.npy, which holds the light, the albedo and the normals. The light is rewritten.
"""

import os
import sys
from ctypes import CDLL, c_bool, c_size_t, c_void_p

import numpy as np

CPU, FLOAT3, BALANCED = 1, 3, 5

light, albedo, normal = np.load(sys.argv[1], mmap_mode="r+")
library = CDLL(os.environ["LONGWATCH_DENOISER"])
library.oidnNewDevice.restype = library.oidnNewFilter.restype = c_void_p
device = c_void_p(library.oidnNewDevice(CPU))
library.oidnCommitDevice(device)
job = c_void_p(library.oidnNewFilter(device, b"RT"))
for name, image in ((b"color", light), (b"albedo", albedo), (b"normal", normal), (b"output", light)):
    layout = (image.shape[1], image.shape[0], 0, image.strides[1], image.strides[0])
    library.oidnSetSharedFilterImage(job, name, c_void_p(image.ctypes.data), FLOAT3, *map(c_size_t, layout))
library.oidnSetFilterBool(job, b"hdr", c_bool(True))
library.oidnSetFilterInt(job, b"quality", BALANCED)
library.oidnCommitFilter(job)
library.oidnExecuteFilter(job)
sys.exit(library.oidnGetDeviceError(device, None))
