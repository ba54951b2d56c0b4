# The targets have a file of their own, since such a file includes every <its name>-*.cmake. Under
# this name it would run boardray-config-version.cmake, and overwrite the caller's PACKAGE_VERSION.
include("${CMAKE_CURRENT_LIST_DIR}/boardray-targets.cmake")
