# The headers name no operating system. The folders that cmake/Targets.cmake picks for each one implement them.
longwatch_layer(platform tl::expected Threads::Threads)
if(WIN32)
    target_compile_definitions(longwatch-platform PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
