"""The checks of `epirus doctor`. Each imports its libraries itself, since any of them may be the fault."""
