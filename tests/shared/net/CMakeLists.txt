scrump_test(net_tests SOURCES ip_test.cpp link_test.cpp password_test.cpp security_test.cpp LINK scrump_net)
