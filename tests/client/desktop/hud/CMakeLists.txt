scrump_test(hud_tests SOURCES hud_test.cpp LINK scrump_hud)
