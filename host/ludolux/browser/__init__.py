"""The edge that runs under Pyodide, in a browser's worker. Its JavaScript is in web/site."""
