from estoc.cli import main

raise SystemExit(main())
