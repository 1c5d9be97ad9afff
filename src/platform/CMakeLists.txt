# The headers name no operating system. posix/ implements them, and is the only implementation so far.
find_package(tl-expected CONFIG REQUIRED GLOBAL)
find_package(Threads REQUIRED)

longwatch_layer(platform tl::expected Threads::Threads)
